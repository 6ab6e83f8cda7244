/** Counts what an emulated stack uses, and prices it. */
@NullMarked
package dev.plumbline.infra.meter;

import org.jspecify.annotations.NullMarked;
