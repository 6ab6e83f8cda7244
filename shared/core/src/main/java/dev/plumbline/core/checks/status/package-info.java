/** Whether addresses answer, and with what. */
@NullMarked
package dev.plumbline.core.checks.status;

import org.jspecify.annotations.NullMarked;
