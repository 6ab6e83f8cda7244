package dev.plumbline.core.sitemap;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import dev.plumbline.core.url.Url;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;

/** URL sets, indexes, RSS and Atom. Libraries for this drop faulty entries in silence, and we must report them. */
final class XmlSitemap {
    private static final Set<String> ENTRY_NAMES = Set.of("url", "sitemap", "item", "entry");

    private final Listing listing;
    private SitemapFile.Format format = SitemapFile.Format.UNKNOWN;

    XmlSitemap(Listing listing) {
        this.listing = listing;
    }

    SitemapFile read(InputStream in) {
        // The JDK's parser prints to standard error when it meets a wrongly encoded byte.
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        try {
            readDocument(factory.createXMLStreamReader(in));
        } catch (XMLStreamException e) {
            listing.breakOff("The XML is malformed"
                    + (e.getLocation() == null
                            ? "."
                            : " at line " + e.getLocation().getLineNumber() + "."));
        }
        return listing.as(format);
    }

    private void readDocument(XMLStreamReader xml) throws XMLStreamException {
        while (xml.next() != XMLStreamConstants.START_ELEMENT) {
            // Passes over the prolog.
        }
        format = switch (xml.getLocalName()) {
            case "urlset" -> SitemapFile.Format.URL_SET;
            case "sitemapindex" -> SitemapFile.Format.INDEX;
            case "rss", "feed", "RDF" -> SitemapFile.Format.FEED;
            case "html" -> SitemapFile.Format.HTML;
            default -> SitemapFile.Format.UNKNOWN;
        };
        if (format == SitemapFile.Format.UNKNOWN)
            listing.fault("The root element is <" + xml.getLocalName() + ">, not <urlset> or <sitemapindex>.");
        if (format == SitemapFile.Format.UNKNOWN || format == SitemapFile.Format.HTML) return;
        while (xml.hasNext() && !listing.isOverfull()) {
            if (xml.next() != XMLStreamConstants.START_ELEMENT || !ENTRY_NAMES.contains(xml.getLocalName())) continue;
            // In a feed, <url> is the channel's logo.
            if (format != SitemapFile.Format.FEED || !xml.getLocalName().equals("url")) readEntry(xml);
        }
    }

    /** Only an entry's own children count: an image's loc lies one level deeper. */
    private void readEntry(XMLStreamReader xml) throws XMLStreamException {
        String location = "";
        String lastModified = null;
        List<SitemapFile.Alternate> alternates = new ArrayList<>(0);
        while (nextChild(xml)) {
            String name = xml.getLocalName();
            String href = xml.getAttributeValue(null, "href");
            String hreflang = xml.getAttributeValue(null, "hreflang");
            boolean alternate = requireNonNullElse(xml.getAttributeValue(null, "rel"), "alternate")
                    .equals("alternate");
            String text = textOf(xml);
            if (format == SitemapFile.Format.FEED) {
                if (name.equals("link") && alternate && location.isEmpty()) location = requireNonNullElse(href, text);
            } else if (name.equals("loc") && location.isEmpty()) {
                location = text;
            } else if (name.equals("lastmod")) {
                lastModified = text;
            } else if (name.equals("link") && alternate && href != null && hreflang != null) {
                Url.parse(location)
                        .or(() -> Url.parse(href))
                        .flatMap(base -> base.resolve(href))
                        .ifPresent(url ->
                                alternates.add(new SitemapFile.Alternate(hreflang.strip(), url.withoutCredentials())));
            }
        }
        if (format != SitemapFile.Format.FEED || !location.isEmpty()) listing.add(location, lastModified, alternates);
    }

    private static boolean nextChild(XMLStreamReader xml) throws XMLStreamException {
        int event = xml.next();
        while (event != XMLStreamConstants.START_ELEMENT && event != XMLStreamConstants.END_ELEMENT) event = xml.next();
        return event == XMLStreamConstants.START_ELEMENT;
    }

    /** Reads to the element's end, and returns the text that is its own. */
    private static String textOf(XMLStreamReader xml) throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        for (int depth = 1; depth > 0; ) {
            switch (xml.next()) {
                case XMLStreamConstants.START_ELEMENT -> depth++;
                case XMLStreamConstants.END_ELEMENT -> depth--;
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA ->
                    text.append(depth == 1 ? xml.getText() : "");
                default -> {}
            }
        }
        return text.toString().strip();
    }
}
