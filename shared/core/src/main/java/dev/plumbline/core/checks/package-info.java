/** What a check is, and the catalogue of them. The checks themselves are in one package per category. */
@NullMarked
package dev.plumbline.core.checks;

import org.jspecify.annotations.NullMarked;
