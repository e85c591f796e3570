package cufscope.lsp;

import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/** The errors with which a request is refused. */
final class Requests {
    private Requests() {}

    static ResponseErrorException invalid(String message) {
        return refusal(ResponseErrorCode.InvalidParams, message);
    }

    static ResponseErrorException failed(String message) {
        return refusal(ResponseErrorCode.RequestFailed, message);
    }

    static ResponseErrorException refusal(ResponseErrorCode code, String message) {
        return new ResponseErrorException(new ResponseError(code, message, null));
    }
}
