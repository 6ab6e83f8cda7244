/** The formats that a report can be written in, and the registry that finds them. */
@NullMarked
package dev.plumbline.export;

import org.jspecify.annotations.NullMarked;
