/** The checks of the indexability category. */
@NullMarked
package dev.plumbline.core.checks.indexability;

import org.jspecify.annotations.NullMarked;
