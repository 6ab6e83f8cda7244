/** Proof that someone controls a host, and what a site's operator may then order. */
@NullMarked
package dev.plumbline.service.host;

import org.jspecify.annotations.NullMarked;
