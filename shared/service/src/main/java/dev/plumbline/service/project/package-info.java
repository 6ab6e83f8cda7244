/** A site with saved settings, a schedule and a history. */
@NullMarked
package dev.plumbline.service.project;

import org.jspecify.annotations.NullMarked;
