/** The formats that CI systems read. */
@NullMarked
package dev.plumbline.export.ci;

import org.jspecify.annotations.NullMarked;
