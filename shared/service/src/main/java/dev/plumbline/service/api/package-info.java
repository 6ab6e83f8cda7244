/** The routes under /api. Each decodes a request, calls one thing and encodes the answer. */
@NullMarked
package dev.plumbline.service.api;

import org.jspecify.annotations.NullMarked;
