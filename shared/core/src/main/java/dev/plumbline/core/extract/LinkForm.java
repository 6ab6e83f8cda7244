package dev.plumbline.core.extract;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import dev.plumbline.core.url.Url;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A stored link is an array of its components. Links are most of what is stored, so reflection is too slow for them. */
final class LinkForm {
    private LinkForm() {}

    static final class Writer extends JsonSerializer<Link> {
        @Override
        public void serialize(Link link, JsonGenerator out, SerializerProvider unused) throws IOException {
            out.writeStartArray();
            out.writeString(link.target().toString());
            write(link.texts(), out);
            write(link.fragments(), out);
            out.writeNumber(link.count());
            out.writeBoolean(link.followed());
            out.writeBoolean(link.nofollow());
            out.writeBoolean(link.unnamed());
            out.writeBoolean(link.inContent());
            out.writeBoolean(link.next());
            out.writeBoolean(link.prev());
            out.writeEndArray();
        }

        private static void write(List<String> strings, JsonGenerator out) throws IOException {
            out.writeStartArray();
            for (String string : strings) out.writeString(string);
            out.writeEndArray();
        }
    }

    static final class Reader extends JsonDeserializer<Link> {
        @Override
        public Link deserialize(JsonParser in, DeserializationContext unused) throws IOException {
            Link link = new Link(
                    Url.ofStored(in.nextTextValue()),
                    strings(in),
                    strings(in),
                    in.nextIntValue(0),
                    in.nextBooleanValue(),
                    in.nextBooleanValue(),
                    in.nextBooleanValue(),
                    in.nextBooleanValue(),
                    in.nextBooleanValue(),
                    in.nextBooleanValue());
            in.nextToken();
            return link;
        }

        private static List<String> strings(JsonParser in) throws IOException {
            in.nextToken();
            List<String> strings = new ArrayList<>();
            for (String next = in.nextTextValue(); next != null; next = in.nextTextValue()) strings.add(next);
            return strings;
        }
    }
}
