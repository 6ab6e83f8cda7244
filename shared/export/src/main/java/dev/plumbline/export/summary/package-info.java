/** What the formats for people have in common: a report's wording, counts and layout, free of any markup. */
@NullMarked
package dev.plumbline.export.summary;

import org.jspecify.annotations.NullMarked;
