/** The function that runs once a minute. */
@NullMarked
package dev.plumbline.functions.sweeper;

import org.jspecify.annotations.NullMarked;
