/** http and https addresses, parsed as the WHATWG URL Standard says. */
@NullMarked
package dev.plumbline.core.url;

import org.jspecify.annotations.NullMarked;
