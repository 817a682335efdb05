package emendo.lsp;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethodProvider;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.ServiceEndpoints;
import org.eclipse.lsp4j.services.LanguageServer;

/**
 * Lets messages reach the server only between {@code initialize} and {@code shutdown}. Only the
 * reader touches it.
 */
final class LifeCycle implements Endpoint, JsonRpcMethodProvider {
  private enum Phase {
    NEW,
    RUNNING,
    SHUT_DOWN
  }

  private final Endpoint server;
  private Phase phase = Phase.NEW;

  LifeCycle(LanguageServer server) {
    this.server = ServiceEndpoints.toEndpoint(server);
  }

  @Override
  public Map<String, JsonRpcMethod> supportedMethods() {
    return new HashMap<>(ServiceEndpoints.getSupportedMethods(LanguageServer.class));
  }

  @Override
  public CompletableFuture<?> request(String method, Object parameter) {
    boolean initializes = method.equals("initialize");
    if (phase == Phase.NEW && !initializes) {
      return refusal(ResponseErrorCode.ServerNotInitialized, "The server is not initialized yet.");
    }
    if (phase == Phase.SHUT_DOWN) {
      return refusal(ResponseErrorCode.InvalidRequest, "The server has shut down.");
    }
    if (phase == Phase.RUNNING && initializes) {
      return refusal(ResponseErrorCode.InvalidRequest, "The server is initialized already.");
    }
    CompletableFuture<?> reply = server.request(method, parameter);
    phase = method.equals("shutdown") ? Phase.SHUT_DOWN : Phase.RUNNING;
    return reply;
  }

  @Override
  public void notify(String method, Object parameter) {
    if (phase == Phase.RUNNING || method.equals("exit")) {
      server.notify(method, parameter);
    }
  }

  static <T> CompletableFuture<T> refusal(ResponseErrorCode code, String message) {
    return CompletableFuture.failedFuture(
        new ResponseErrorException(new ResponseError(code, message, null)));
  }
}
