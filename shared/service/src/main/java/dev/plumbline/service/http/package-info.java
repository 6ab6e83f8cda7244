/** Requests, responses and routing, with no knowledge of the server that carries them. */
@NullMarked
package dev.plumbline.service.http;

import org.jspecify.annotations.NullMarked;
