package dev.plumbline.core.extract;

import org.jsoup.nodes.Document;
import org.jsoup.nodes.DocumentType;

/** Whether a browser uses quirks mode. jsoup knows of a missing doctype, but of few of the old ones that cause it. */
final class QuirksMode {
    private QuirksMode() {}

    static boolean appliesTo(Document document) {
        DocumentType doctype = document.documentType();
        if (doctype == null || !doctype.name().equalsIgnoreCase("html")) return true;
        String id = Strings.lower(doctype.publicId());
        if (id.startsWith("-//w3c//dtd html 4.01 transitional") || id.startsWith("-//w3c//dtd html 4.01 frameset")) {
            return doctype.systemId().isEmpty();
        }
        return id.startsWith("-//ietf//dtd html")
                || id.startsWith("-//w3c//dtd html 3")
                || id.startsWith("-//w3c//dtd html 4.0 transitional")
                || id.startsWith("-//w3c//dtd html 4.0 frameset");
    }
}
