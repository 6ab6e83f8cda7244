/** The checks of the ai-readiness category. */
@NullMarked
package dev.plumbline.core.checks.ai;

import org.jspecify.annotations.NullMarked;
