package emendo.inference.torch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import ai.djl.Device;
import ai.djl.engine.Engine;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.pytorch.engine.PtNDManager;
import ai.djl.pytorch.engine.PtSymbolBlock;
import ai.djl.pytorch.jni.IValue;
import ai.djl.pytorch.jni.IValueUtils;
import ai.djl.pytorch.jni.JniUtils;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * A TorchScript module, compiled from the sources among this package's resources. The weights and
 * caches live inside it, and only plain Java values cross, so no tensor can leak.
 */
final class Script implements AutoCloseable {
  private static final String PICKLE_START = "\u0080\2";
  private static final String PICKLED_FALSE = "\u0089";

  private final PtNDManager manager;
  private final PtSymbolBlock module;

  Script(Backend backend, String... sources) {
    byte[] archive = archive(sources);
    manager =
        TorchThread.call(
            () -> (PtNDManager) Engine.getEngine("PyTorch").newBaseManager(Device.cpu()));
    module = TorchThread.call(() -> compile(archive, manager));
    call("configure", backend.cuda() ? "cuda" : "cpu", backend.precision().name());
  }

  /**
   * Runs a method, and returns the numbers of the tensor that it gives, if any. An {@code int[]}
   * becomes a list and a {@code List} a tuple.
   */
  float[] call(String method, Object... arguments) {
    return TorchThread.call(
        () -> {
          if (!manager.isOpen()) {
            throw new CancellationException("The model was closed.");
          }
          List<IValue> values = new ArrayList<>();
          try (PtNDManager scope = manager.newSubManager(Device.cpu());
              IValue result =
                  IValueUtils.runMethod(
                      module, method, convertAll(Arrays.asList(arguments), scope, values))) {
            return result.isTensor() ? result.toTensor(scope).toFloatArray() : new float[0];
          } finally {
            values.forEach(IValue::close);
          }
        });
  }

  @Override
  public void close() {
    TorchThread.call(
        () -> {
          module.close();
          manager.close();
          NativeProcess.releaseFreedMemory();
          return this;
        });
  }

  private static PtSymbolBlock compile(byte[] archive, PtNDManager manager) {
    try {
      return JniUtils.loadModule(manager, new ByteArrayInputStream(archive), false, false);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static IValue[] convertAll(List<?> arguments, PtNDManager scope, List<IValue> made) {
    IValue[] values = new IValue[arguments.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = convert(arguments.get(i), scope, made);
      made.add(values[i]);
    }
    return values;
  }

  private static IValue convert(Object argument, PtNDManager scope, List<IValue> made) {
    if (argument instanceof int[] list) {
      return IValue.listFrom(Arrays.stream(list).asLongStream().toArray());
    } else if (argument instanceof Integer number) {
      return IValue.from(number.longValue());
    } else if (argument instanceof Double number) {
      return IValue.from(number);
    } else if (argument instanceof Boolean flag) {
      return IValue.from(flag);
    } else if (argument instanceof String text) {
      return IValue.from(text);
    } else if (argument instanceof Tensor tensor) {
      Shape shape = new Shape(tensor.shape().stream().mapToLong(Integer::longValue).toArray());
      return IValue.from(scope.create(tensor.floats(), shape, DataType.FLOAT32));
    }
    return IValue.tupleFrom(convertAll((List<?>) argument, scope, made));
  }

  /** What {@code torch.jit.save} would write for the module with no weights in it. */
  private static byte[] archive(String... sources) {
    String attributes =
        (pickled("training") + PICKLED_FALSE)
            + (pickled("device") + pickled(""))
            + (pickled("precision") + pickled(""))
            + (pickled("weights") + "}")
            + (pickled("packed") + "}")
            + (pickled("state") + "}");
    String instance = PICKLE_START + "c__torch__\nNetwork\n)\u0081}(" + attributes + "ub.";
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      add(zip, "version", "10\n");
      add(zip, "constants.pkl", PICKLE_START + ").");
      add(zip, "data.pkl", instance);
      add(zip, "code/__torch__.py", code(sources));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static String pickled(String text) {
    return "X" + (char) text.length() + "\0\0\0" + text;
  }

  private static void add(ZipOutputStream zip, String name, String content) throws IOException {
    zip.putNextEntry(new ZipEntry("network/" + name));
    zip.write(content.getBytes(ISO_8859_1));
  }

  static String code(String... sources) {
    return Arrays.stream(sources).map(Script::source).collect(joining());
  }

  private static String source(String name) {
    try (InputStream in = Script.class.getResourceAsStream(name + ".torchscript")) {
      return new String(requireNonNull(in, name).readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
