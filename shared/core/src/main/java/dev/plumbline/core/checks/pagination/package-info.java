/** Listings that run over several pages. */
@NullMarked
package dev.plumbline.core.checks.pagination;

import org.jspecify.annotations.NullMarked;
