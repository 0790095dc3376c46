import { test } from 'vitest'
import { editText, expectImpact } from '../../../support/expect-impact.ts'
import { createJavaFiles } from '../../../support/java-fixtures.ts'

const shopFiles = createJavaFiles(
  '',
  'import jakarta.ws.rs.*; @ApplicationPath("api") class Root extends Application {}',
  '@NameBinding @Retention(RUNTIME) @interface Secured {}',
  `@Path("orders") class Orders { @GET Object all() { return "all"; }
    @DELETE @Path("{id: [0-9]+}") @Secured void drop() { throw new Missing(); }
    @Path("{id}/lines") Lines lines() { log("locate"); return new Lines(); } }`,
  'class Lines { @POST void add() { log("line"); } }',
  'class Missing extends RuntimeException {}',
  '@Path("/users") interface UserApi { @GET @Path("/me") Object me(); }',
  'class Users implements UserApi { public Object me() { return "myself"; } }',
  '@Provider @Secured class Auth implements ContainerRequestFilter { public void filter(Object request) { log("auth"); } }',
  '@Provider class NotFound implements ExceptionMapper<Missing> { public Object toResponse(Missing e) { return "mapped"; } }',
)

test.each([
  ['"all"', ['high GET /api/orders']],
  ['"line"', ['high POST /api/orders/{id}/lines']],
  ['"locate"', ['high POST /api/orders/{id}/lines']],
  ['"myself"', ['high GET /api/users/me']],
  ['"auth"', ['high DELETE /api/orders/{id}']],
  ['"mapped"', ['high DELETE /api/orders/{id}']],
])('editing %s reports the expected entries', (text, expected) =>
  expectImpact(shopFiles, editText(text), expected),
)
