/** The website and the HTTP API, the same on AWS and under {@code plumbline serve}. Start at {@link dev.plumbline.service.Service}. */
@NullMarked
package dev.plumbline.service;

import org.jspecify.annotations.NullMarked;
