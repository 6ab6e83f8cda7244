/** The report as a PDF. */
@NullMarked
package dev.plumbline.export.pdf;

import org.jspecify.annotations.NullMarked;
