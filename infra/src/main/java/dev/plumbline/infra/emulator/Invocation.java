package dev.plumbline.infra.emulator;

import java.time.Duration;

/**
 * How one invocation went.
 *
 * @param succeeded false when the function threw, timed out, died or could not start
 * @param payload the function's answer, or the error
 * @param cpu of the whole process, compiler and collector included
 */
public record Invocation(boolean succeeded, String payload, Duration elapsed, Duration cpu) {}
