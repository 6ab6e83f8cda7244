/** The commands that work on stored audits. */
@NullMarked
package dev.plumbline.cli.stored;

import org.jspecify.annotations.NullMarked;
