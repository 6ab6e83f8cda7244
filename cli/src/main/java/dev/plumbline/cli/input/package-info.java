/** The files that users bring. */
@NullMarked
package dev.plumbline.cli.input;

import org.jspecify.annotations.NullMarked;
