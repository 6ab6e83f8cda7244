package dev.plumbline.infra.template;

import java.util.Map;

/**
 * What IAM is asked about a call.
 *
 * @param context the values of condition keys, such as {@code dynamodb:LeadingKeys}
 */
public record Permission(String action, String resource, Map<String, String> context) {
    public Permission(String action, String resource) {
        this(action, resource, Map.of());
    }
}
