/** The entry point, and what all commands share. */
@NullMarked
package dev.plumbline.cli;

import org.jspecify.annotations.NullMarked;
