package emendo.suggestion;

import emendo.text.BadInputException;
import emendo.text.Internal;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.regex.Pattern;

/**
 * A language model that the user runs, behind the chat API of Ollama, llama.cpp or LM Studio.
 *
 * @param address up to and including the version, as in {@code http://localhost:11434/v1}
 * @param model its name on the server; empty where the server has only one
 */
@Internal
public record ChatServer(URI address, String model) {
  // No name is looked up: where one leads can change between the check and the request.
  private static final Pattern THIS_MACHINE =
      Pattern.compile("(?i)localhost|127(\\.(0|[1-9]\\d?|1\\d\\d|2[0-4]\\d|25[0-5])){3}|\\[::1]");

  /** {@code mayBeRemote} is the user's consent to send students' texts to another machine. */
  public static ChatServer at(String address, String model, boolean mayBeRemote) {
    URI uri = parse(address);
    String path = uri.getRawPath().replaceFirst("(/chat/completions)?/*$", "");
    ChatServer server = new ChatServer(uri.resolve(path.isEmpty() ? "/v1" : path), model);
    if (!server.isOnThisMachine() && !mayBeRemote) {
      throw new BadInputException(
          uri.getHost()
              + " is another machine, and the texts would be sent there. To allow that, add"
              + " --chat-remote, or turn on chat.remote in your editor's settings.");
    }
    return server;
  }

  boolean isOnThisMachine() {
    return THIS_MACHINE.matcher(address.getHost()).matches();
  }

  private static URI parse(String address) {
    String advice = "The language model's address must look like http://localhost:11434/v1.";
    try {
      URI uri = new URI(address.strip());
      if (uri.getHost() == null
          || uri.getUserInfo() != null
          || uri.getPort() > 0xffff
          || !String.valueOf(uri.getScheme()).matches("https?")) {
        throw new BadInputException(advice);
      }
      return uri;
    } catch (URISyntaxException e) {
      throw new BadInputException(advice, e);
    }
  }
}
