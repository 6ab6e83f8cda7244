/** Tables as CSV and XLSX, written row by row and safe to open in a spreadsheet. */
@NullMarked
package dev.plumbline.export.table;

import org.jspecify.annotations.NullMarked;
