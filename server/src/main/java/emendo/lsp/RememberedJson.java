package emendo.lsp;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.google.gson.Gson;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import org.eclipse.lsp4j.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * The protocol sends all of a document's findings again after each keystroke, which changes few.
 * This writes the others from the JSON that they had.
 */
final class RememberedJson implements TypeAdapterFactory {
  private static final int MOST_FINDINGS = 5_000;

  @Override
  public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
    if (type.getRawType() != Diagnostic.class && type.getRawType() != Status.Finding.class) {
      return null;
    }
    TypeAdapter<T> plain = gson.getDelegateAdapter(this, type);
    LoadingCache<T, String> written =
        Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(MOST_FINDINGS)
            .build(
                finding -> {
                  StringWriter json = new StringWriter();
                  plain.write(gson.newJsonWriter(json), finding);
                  return json.toString();
                });
    return new TypeAdapter<T>() {
      @Override
      public void write(JsonWriter out, T finding) throws IOException {
        out.jsonValue(written.get(finding));
      }

      @Override
      public T read(JsonReader in) throws IOException {
        return plain.read(in);
      }
    }.nullSafe();
  }
}
