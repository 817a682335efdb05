package emendo.lsp;

import com.google.gson.Gson;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import emendo.lsp.protocol.Status;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.lsp4j.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * The protocol sends all of a document's findings again after each keystroke, which changes few.
 * This writes the others from the JSON that they had.
 */
final class RememberedJson implements TypeAdapterFactory {
  private static final int MOST_FINDINGS = 10_000;

  @Override
  public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
    if (type.getRawType() != Diagnostic.class && type.getRawType() != Status.Finding.class) {
      return null;
    }
    TypeAdapter<T> plain = gson.getDelegateAdapter(this, type);
    Map<T, String> written = new ConcurrentHashMap<>();
    return new TypeAdapter<T>() {
      @Override
      public void write(JsonWriter out, T finding) throws IOException {
        String json = written.get(finding);
        if (json == null) {
          StringWriter text = new StringWriter();
          plain.write(gson.newJsonWriter(text), finding);
          json = text.toString();
          if (written.size() >= MOST_FINDINGS) {
            written.clear();
          }
          written.put(finding, json);
        }
        out.jsonValue(json);
      }

      @Override
      public T read(JsonReader in) throws IOException {
        return plain.read(in);
      }
    }.nullSafe();
  }
}
