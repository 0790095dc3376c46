import { test } from 'vitest'
import { editText, expectImpact } from '../../../support/expect-impact.ts'
import { createJavaFiles } from '../../../support/java-fixtures.ts'

const shopFiles = {
  'src/main/resources/templates/receipt.ftl': '<#include "parts/footer.ftl"> Thanks, ${buyer.name!"you"}',
  'src/main/resources/templates/parts/footer.ftl': 'Goodbye',
  'src/main/resources/templates/home.ftlh': 'Welcome',
  ...createJavaFiles(
    '',
    `@Configuration class Guard { @Bean SecurityFilterChain chain(HttpSecurity http) {
      return http.formLogin().defaultSuccessUrl("/home.ftlh").build(); } }`,
    `@Controller class Desk { Configuration templates;
      @PostMapping("/pay") void pay() { templates.getTemplate("receipt.ftl"); }
      @GetMapping("/") String home() { return "home"; } }`,
  ),
}

test.each([
  ['Thanks', ['high POST /pay']],
  ['Goodbye', ['high POST /pay']],
  ['Welcome', ['high GET /']],
])('editing %s in a FreeMarker template reaches the routes that render it', (text, expected) =>
  expectImpact(shopFiles, editText(text), expected),
)
