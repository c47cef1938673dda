export const id = 2757;
export const ids = [2757];
export const modules = {

/***/ 42757:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   federated: () => (/* binding */ federated)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var _anthropic_ai_sdk_lib_credentials_oidc_federation__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31490);
/* harmony import */ var _anthropic_ai_sdk_lib_credentials_types__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(94994);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2503);
/* harmony import */ var _classify_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27263);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38675);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6992);
// Signs in without a key. An identity token from the place where Design Gate runs is swapped for a short-lived one.







/** This is the audience that Anthropic's federation rules expect, whichever gateway the calls go through. */
const AUDIENCE = "https://api.anthropic.com";
const TIMEOUT_MS = 30_000;
const fetchBriefly = (url, init) => fetch(url, { redirect: "error", ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
/** The token is read anew for each swap, because an issuer rotates its file and a token may be good only once. */
async function identityToken(env) {
    const file = (0,_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .variable */ .bv)(env, "ANTHROPIC_IDENTITY_TOKEN_FILE");
    if (file) {
        const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file, "utf8").catch(() => {
            throw new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .CallFailure */ .Rk("setup", "ANTHROPIC_IDENTITY_TOKEN_FILE is not the path of a readable file");
        });
        return text.trim();
    }
    const address = (0,_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .variable */ .bv)(env, "ACTIONS_ID_TOKEN_REQUEST_URL");
    if (!address) {
        const needs = "`id-token: write` in the workflow's permissions, or ANTHROPIC_IDENTITY_TOKEN_FILE";
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .CallFailure */ .Rk("setup", `signing in by ANTHROPIC_FEDERATION_RULE_ID needs ${needs}`);
    }
    const url = new URL(address);
    url.searchParams.set("audience", AUDIENCE);
    const headers = { authorization: `Bearer ${(0,_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .variable */ .bv)(env, "ACTIONS_ID_TOKEN_REQUEST_TOKEN")}` };
    const response = await fetchBriefly(url, { headers });
    if (response.ok)
        return zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ value: zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP() }).parse(await response.json()).value;
    throw new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .CallFailure */ .Rk("unreachable", `GitHub answered ${response.status} to the request for an identity token`);
}
function failureOf(error) {
    if (error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .CallFailure */ .Rk)
        return error;
    const status = error instanceof _anthropic_ai_sdk_lib_credentials_types__WEBPACK_IMPORTED_MODULE_5__/* .WorkloadIdentityError */ .ot ? error.statusCode : null;
    return new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .CallFailure */ .Rk(status && status < 500 && status !== 429 ? "bad-key" : "unreachable", (0,_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .rootMessage */ .m4)(error));
}
/** `onSecret` receives each token, so that no message shows it. */
function federated(env, baseURL, onSecret) {
    const federationRuleId = (0,_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .variable */ .bv)(env, "ANTHROPIC_FEDERATION_RULE_ID") ?? "";
    const organizationId = (0,_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .variable */ .bv)(env, "ANTHROPIC_ORGANIZATION_ID");
    if (!organizationId)
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .CallFailure */ .Rk("setup", "ANTHROPIC_FEDERATION_RULE_ID needs ANTHROPIC_ORGANIZATION_ID");
    const swap = (0,_anthropic_ai_sdk_lib_credentials_oidc_federation__WEBPACK_IMPORTED_MODULE_6__/* .oidcFederationProvider */ .g)({
        federationRuleId,
        organizationId,
        serviceAccountId: (0,_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .variable */ .bv)(env, "ANTHROPIC_SERVICE_ACCOUNT_ID"),
        workspaceId: (0,_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .variable */ .bv)(env, "ANTHROPIC_WORKSPACE_ID"),
        baseURL: baseURL.replace(/\/$/, ""),
        fetch: fetchBriefly,
        async identityTokenProvider() {
            const token = await identityToken(env);
            onSecret(token);
            return token;
        },
    });
    return async () => {
        try {
            const access = await swap();
            onSecret(access.token);
            return access;
        }
        catch (error) {
            throw failureOf(error);
        }
    };
}


/***/ })

};
