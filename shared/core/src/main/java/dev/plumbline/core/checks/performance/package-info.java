/** What makes pages slow, as far as it shows without a browser. */
@NullMarked
package dev.plumbline.core.checks.performance;

import org.jspecify.annotations.NullMarked;
