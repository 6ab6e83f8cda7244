package dev.plumbline.core.extract;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a page says of itself in its html, title and meta elements.
 *
 * @param titles every HTML title element, blank ones too
 * @param titleInBody whether the first title landed outside the head
 * @param descriptions every meta description, blank ones too
 * @param viewport the last viewport meta's content, since that one wins
 * @param mobileAlternate whether it names a separate page for small screens
 * @param securityPolicies each Content-Security-Policy given in a meta element
 */
public record Metadata(
        List<String> titles,
        boolean titleInBody,
        List<String> descriptions,
        @Nullable String lang,
        @Nullable String viewport,
        boolean mobileAlternate,
        List<String> securityPolicies) {}
