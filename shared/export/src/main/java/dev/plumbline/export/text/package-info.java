/** The report and the comparison as text for a terminal, and as Markdown. */
@NullMarked
package dev.plumbline.export.text;

import org.jspecify.annotations.NullMarked;
