/** The function behind the HTTP API. */
@NullMarked
package dev.plumbline.functions.api;

import org.jspecify.annotations.NullMarked;
