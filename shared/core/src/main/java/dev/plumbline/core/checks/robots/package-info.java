/** The checks of the robots-txt category. */
@NullMarked
package dev.plumbline.core.checks.robots;

import org.jspecify.annotations.NullMarked;
