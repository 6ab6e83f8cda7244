/** Access rows as text and files. */
@NullMarked
package dev.plumbline.export.access;

import org.jspecify.annotations.NullMarked;
