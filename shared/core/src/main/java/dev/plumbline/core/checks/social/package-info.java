/** The checks of the social category. */
@NullMarked
package dev.plumbline.core.checks.social;

import org.jspecify.annotations.NullMarked;
