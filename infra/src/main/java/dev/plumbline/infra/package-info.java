/** The command behind infra/emulate. */
@NullMarked
package dev.plumbline.infra;

import org.jspecify.annotations.NullMarked;
