/** Text, title and language of PDF and Office files. */
@NullMarked
package dev.plumbline.documents;

import org.jspecify.annotations.NullMarked;
