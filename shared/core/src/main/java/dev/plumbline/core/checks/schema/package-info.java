/** The checks of the structured-data category. */
@NullMarked
package dev.plumbline.core.checks.schema;

import org.jspecify.annotations.NullMarked;
