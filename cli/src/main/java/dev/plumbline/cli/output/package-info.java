/** Where a command's results go, and the gate that turns findings into an exit code. */
@NullMarked
package dev.plumbline.cli.output;

import org.jspecify.annotations.NullMarked;
