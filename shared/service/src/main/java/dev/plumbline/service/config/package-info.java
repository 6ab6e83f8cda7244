/** What a deployment decides, and the outside services that it supplies. */
@NullMarked
package dev.plumbline.service.config;

import org.jspecify.annotations.NullMarked;
