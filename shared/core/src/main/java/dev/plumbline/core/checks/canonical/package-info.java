/** Canonical declarations, and the addresses that they name. */
@NullMarked
package dev.plumbline.core.checks.canonical;

import org.jspecify.annotations.NullMarked;
