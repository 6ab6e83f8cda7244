package dev.plumbline.core.base;

/** Our name and version, as the build gives them. */
public final class Product {
    public static final String BOT_TOKEN = "PlumblineBot";
    public static final String VERSION =
            Resources.text(Product.class, "version.txt").strip();

    private Product() {}
}
