const domNode = document.getElementById("reference");

// Highlighting sets inline styles, and the validator is an outside service.
SwaggerUIBundle({ domNode, url: domNode.dataset.schema, syntaxHighlight: false, validatorUrl: null });
