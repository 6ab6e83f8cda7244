/** Runs the packaged functions on this machine as the template would have Lambda run them. */
@NullMarked
package dev.plumbline.infra.emulator;

import org.jspecify.annotations.NullMarked;
