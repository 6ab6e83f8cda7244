/** The report as HTML: one self-contained file, or a fragment for the website. */
@NullMarked
package dev.plumbline.export.html;

import org.jspecify.annotations.NullMarked;
