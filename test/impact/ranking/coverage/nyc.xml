<?xml version="1.0" ?>
<!DOCTYPE coverage SYSTEM "http://cobertura.sourceforge.net/xml/coverage-04.dtd">
<coverage lines-valid="5" lines-covered="3" line-rate="0.6" branches-valid="2" branches-covered="1" branch-rate="0.5" timestamp="1799098616225" complexity="0" version="0.1">
  <sources>
    <source>/builds/shop</source>
  </sources>
  <packages>
    <package name="main" line-rate="0.6" branch-rate="0.5">
      <classes>
        <class name="price.js" filename="src/price.js" line-rate="0.6" branch-rate="0.5">
          <methods>
            <method name="price" hits="1" signature="()V">
              <lines>
                <line number="1" hits="1"/>
              </lines>
            </method>
            <method name="unused" hits="0" signature="()V">
              <lines>
                <line number="10" hits="0"/>
              </lines>
            </method>
          </methods>
          <lines>
            <line number="2" hits="1" branch="true" condition-coverage="50% (1/2)"/>
            <line number="3" hits="0" branch="false"/>
            <line number="5" hits="1" branch="false"/>
            <line number="11" hits="0" branch="false"/>
            <line number="13" hits="1" branch="false"/>
          </lines>
        </class>
      </classes>
    </package>
  </packages>
</coverage>
