/** How often something may be asked for. */
@NullMarked
package dev.plumbline.service.limit;

import org.jspecify.annotations.NullMarked;
