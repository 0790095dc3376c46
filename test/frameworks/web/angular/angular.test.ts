import { test } from 'vitest'
import { editFile, expectImpact } from '../../../support/expect-impact.ts'

const coreImports = "import { Component, Injectable, NgModule, Pipe, inject } from '@angular/core'"
const appFiles = {
  'service.ts': `${coreImports}
    import { HttpClient } from '@angular/common/http'
    @Injectable() export class Orders {
      private http = inject(HttpClient)
      save() { return this.http.post('/save', {}) }
      load() { return 'load' }
      drop() { return 'drop' }
    }`,
  'orders.component.ts': `${coreImports}
    import { Orders } from './service'
    @Component({ selector: 'app-orders', templateUrl: './orders.component.html', styleUrls: ['./orders.component.css'] })
    export class OrdersComponent {
      constructor(private orders: Orders) {}
      ngOnInit() { this.orders.load() }
      submit() { this.orders.save() }
      total() { return 10 }
      forget() { return 'forget' }
    }`,
  'orders.component.html': `<form (ngSubmit)="submit()">
    @if (total() > 0) { <app-row (removed)="forget()" [price]="1 | money:'EUR'" /> }
    <button type="submit">{{ 'order.save' | translate }}</button></form>`,
  'i18n/en.json': '{ "order": { "save": "Save" } }',
  'orders.component.css': 'form { color: red }',
  'row.ts': `${coreImports}
    import { Orders } from './service'
    @Component({ selector: 'app-row', template: '<b>{{ name }}</b><a (click)="remove()">Delete</a>' })
    export class Row { name = 'row'; orders = inject(Orders); remove() { this.orders.drop(); this.removed.emit() } }
    @Pipe({ name: 'money' }) export class Money { transform(value) { return value * 100 } }`,
  'shop.module.ts': `${coreImports}
    import { RouterModule } from '@angular/router'
    import { OrdersComponent } from './orders.component'
    import { Row } from './row'
    @NgModule({ declarations: [OrdersComponent, Row], imports: [RouterModule.forChild([{ path: ':id', component: OrdersComponent }])] })
    export class ShopModule {}`,
  'routes.ts': `${coreImports}
    import { Routes } from '@angular/router'
    import { HttpInterceptor } from '@angular/common/http'
    @Injectable() export class Guard { canActivate() { return 'allowed' } }
    @Injectable() export class Token implements HttpInterceptor { intercept() { return 'token' } }
    @Component({ template: '' }) export class Home {}
    export const routes: Routes = [
      { path: '', component: Home },
      { path: 'orders', canActivate: [Guard], loadChildren: () => import('./shop.module').then((m) => m.ShopModule) },
    ]`,
}

test.each([
  ['a lifecycle hook', 'service.ts', "'load'", "'read'"],
  ['a method that the template calls', 'orders.component.ts', '10', '20'],
  ['the template', 'orders.component.html', '> 0', '> 1'],
  ['the stylesheet', 'orders.component.css', 'red', 'blue'],
  ['a child component', 'row.ts', "'row'", "'line'"],
  ['a translation', 'i18n/en.json', 'Save', 'Keep'],
  ['a pipe', 'row.ts', '100', '10'],
  ['a guard', 'routes.ts', 'allowed', 'denied'],
])('%s reaches the page', (_, file, oldText, newText) =>
  expectImpact(appFiles, editFile(file, oldText, newText), ['high page /orders/:id']),
)

test('a service reaches the controls of both external and inline templates', async () => {
  await expectImpact(appFiles, editFile('service.ts', '/save', '/keep'), [
    'high submit "Save" in OrdersComponent',
  ])
  await expectImpact(appFiles, editFile('service.ts', "'drop'", "'erase'"), ['high click "Delete" in Row'])
})

test('an interceptor reaches the controls that send a request', () =>
  expectImpact(appFiles, editFile('routes.ts', "'token'", "'key'"), [
    'high submit "Save" in OrdersComponent',
  ]))

test("an output listener also reaches the child's handler that emits the output", () =>
  expectImpact(appFiles, editFile('orders.component.ts', "'forget'", "'keep'"), [
    'high removed app-row in OrdersComponent',
    'high click "Delete" in Row',
  ]))

test('NgRx reducers and effects reach the host listener that dispatches the action', async () => {
  const storeFiles = {
    'store.ts': `import { createAction, createReducer, on } from '@ngrx/store'
      export const closed = createAction('closed')
      export const reducer = createReducer(0, on(closed, () => reset(1)))
      export class Effects { log$ = createEffect(() => this.actions$.pipe(ofType(closed), tap(() => log(1)))) }`,
    'menu.ts': `${coreImports}
      import { closed } from './store'
      @Component({ template: '' }) export class Menu { @HostListener('document:keydown') close() { this.store.dispatch(closed()) } }`,
  }
  for (const functionName of ['reset', 'log'])
    await expectImpact(storeFiles, editFile('store.ts', `${functionName}(1)`, `${functionName}(2)`), [
      'high keydown document in Menu',
    ])
})
